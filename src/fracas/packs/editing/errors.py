"""Why an edit was not made. The file is then as it was."""

from fracas.kernel.errors import FracasError


class CannotEdit(FracasError):
    code = "cannot_edit"


class NewerFile(CannotEdit):
    """Someone saved the file after it was read."""

    code = "newer_file"


class BadImage(CannotEdit):
    code = "bad_image"
