// Gives the reply's fields and its status, which is 0 if the server was not heard from.
export async function post(path, request) {
  try {
    const reply = await fetch(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) });
    return { ...(await reply.json()), status: reply.status };
  } catch {
    return { status: 0 };
  }
}
