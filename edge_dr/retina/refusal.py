"""Refusing a photograph, with what the technician should do about it."""

from edge_dr.result import Reason

ADVICE = {
    Reason.UNREADABLE: "The file cannot be opened{}. Check its path and permissions.",
    Reason.EMPTY_FILE: "The file is empty{}. Export it from the camera again.",
    Reason.NOT_AN_IMAGE: "The file is not a JPEG, PNG, TIFF, BMP, WebP or DICOM image{}. Export it as one.",
    Reason.DAMAGED_FILE: "The image is cut off or damaged{}. Copy it from the camera again.",
    Reason.TOO_LARGE: "The image is over the limit of 100 megapixels or 256 MB{}. Export a smaller one.",
    Reason.CAMERA_LOST: "The camera does not answer{}. Check its cable and number, and close programs that use it.",
    Reason.NOT_FUNDUS: "This is not a colour photograph of the retina{}. Retake it in the camera's colour fundus mode.",
    Reason.TOO_SMALL: "The retina covers too few pixels{}. Use the full-size photograph, not a thumbnail.",
    Reason.SEVERAL_FIELDS: "The picture holds more than one photograph{}. Export each eye as a file of its own.",
    Reason.WIDE_FIELD: "This is a wide-field photograph{}, which the model cannot grade. Use a field of 30° to 60°.",
    Reason.MACULA_NOT_SEEN: "The macula cannot be seen{}. Have the patient look at the central target, and retake.",
    Reason.FIELD_CUT_OFF: "Too much of the retina is out of view{}. Centre the camera on the pupil and retake.",
    Reason.TOO_DARK: "The photograph is too dark{}. Let the pupil widen or raise the flash, and retake.",
    Reason.GLARE: "Glare hides the retina{}. Realign the camera or lower the flash, and retake.",
    Reason.OUT_OF_FOCUS: (
        "The retina is blurred or hazy{}. Clean the lens, refocus and retake. "
        "Haze that stays may be cataract or bleeding in the eye: refer."
    ),
}


class Refusal(Exception):
    """Ends one photograph's path early. `Grader` turns it into a result."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(ADVICE[reason].format(f" ({detail})" if detail else ""))
        self.reason = reason
