import signal

from hypothesis import HealthCheck, settings

# A shell's background jobs ignore SIGINT, and so would the processes that the Ctrl-C tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
