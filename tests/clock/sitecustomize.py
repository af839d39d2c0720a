"""Sets the clock of a command that the tests start. Python runs this file before the command."""

import os
import time
from datetime import datetime

if day := os.environ.get("TESTS_TODAY"):
    ahead = datetime.fromisoformat(f"{day}T12:00").timestamp() - time.time()
    time.time = lambda now=time.time: now() + ahead
