"""A result's tables and charts, which each format lays out in its own way."""

from fracas.lab.reports import balance_sections, change_sections, curve_sections, meta_sections, why_sections
from fracas.lab.reports.section import Section
from fracas.lab.results import Balance, Curve, Diff, Meta, Result, Sweep, Tuning, Why


def sections(result: Result) -> list[Section]:
    match result:
        case Balance():
            found = balance_sections.of_balance(result)
        case Why():
            found = why_sections.of_why(result)
        case Meta():
            found = meta_sections.of_meta(result)
        case Curve():
            found = curve_sections.of_curve(result)
        case Sweep():
            found = change_sections.of_sweep(result)
        case Diff():
            found = change_sections.of_diff(result)
        case Tuning():
            found = change_sections.of_tuning(result)
    return [section for section in found if section.rows]
