"""The names of the files in a training run's folder."""

MODEL = "model.safetensors"  # the finished checkpoint
VIEWFINDER = "viewfinder.safetensors"  # the same, of a viewfinder's run
STATE = "resume.safetensors"
METRICS = "metrics.jsonl"
SPLIT = "split.csv"
CACHE = "cache"
