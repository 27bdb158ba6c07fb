// Picks the screen that the address names: a seat, a replay or the lobby.
import { enter } from "./door.js";
import { translatePage } from "./language.js";
import { openLobby } from "./lobby.js";
import { openReplay } from "./replay.js";

const address = location.hash.slice(1);
translatePage();
onhashchange = () => location.reload();
if (address.startsWith("replay=")) openReplay(address.slice("replay=".length));
else if (address) enter(address);
else openLobby();
