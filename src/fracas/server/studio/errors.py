"""Refusals that only the Studio makes. The page heads each with a sentence for its code."""

from fracas.kernel.errors import BadFile, FracasError, UnknownName


class BadName(FracasError):
    code = "bad_name"


class NameTaken(FracasError):
    code = "name_taken"


class NotAPack(BadFile):
    code = "not_a_pack"


class PackClosed(UnknownName):
    code = "pack_closed"


class CannotExport(BadFile):
    code = "cannot_export"


class LabBusy(FracasError):
    code = "lab_busy"


class NoReport(UnknownName):
    code = "no_report"


class TooSlow(FracasError):
    code = "too_slow"
