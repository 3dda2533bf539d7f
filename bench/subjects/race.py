"""Times commands in turn, so that a slow spell hits all alike. Prints each one's times in seconds."""
import json
import os
import random
import subprocess
import sys
import time

plan = json.loads(sys.argv[1])
times = {name: [] for name in plan["subjects"]}
files = {f"GITHUB_{name}": os.path.abspath(name) for name in ("OUTPUT", "STATE", "STEP_SUMMARY")}
subjects = list(plan["subjects"].items())
random.seed(1)
for round_number in range(plan["rounds"] + 1):
    # A command is faster after some neighbours than after others.
    random.shuffle(subjects)
    for name, subject in subjects:
        for path in files.values():
            open(path, "w").close()
        env = {**os.environ, **files, **subject.get("env", {})}
        start = time.perf_counter()
        with subprocess.Popen(subject["argv"], env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as child:
            while os.read(child.stdout.fileno(), 1 << 20):
                pass
        if child.returncode != 0:
            sys.exit(f"{name} exited with {child.returncode}")
        # The first round warms the caches.
        if round_number > 0:
            times[name].append(time.perf_counter() - start)
print(json.dumps(times))
