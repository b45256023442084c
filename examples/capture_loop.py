"""Preview frames until one is fit to grade, then grade it.

python capture_loop.py 0            the first camera
python capture_loop.py clip.mp4     a recording
"""

import sys

import cv2

from edge_dr import Grader

source = sys.argv[1]
camera = cv2.VideoCapture(int(source) if source.isdigit() else source)
with Grader(threads=2) as grader:
    grader.warm_up()
    while (frame := camera.read()[1]) is not None:
        quality = grader.check_quality(frame, channels="bgr")
        if quality.gradable:
            print(grader.grade(frame, eye="right", channels="bgr").to_json())
            break
        print(quality.message, file=sys.stderr)
    else:
        sys.exit("No frame was fit to grade. Retake, and refer if that fails.")
