import json

from typer import Exit

from edge_dr.base.text import printable
from edge_dr.bundle.naming import name_and_hash
from edge_dr.cli.options import ModelOption, TableOrJson


def doctor(model: ModelOption = None, format: TableOrJson = "table") -> None:
    """What this device can run, and what to install if it cannot. Exits 1 if a self-test fails."""
    from edge_dr.device.diagnosis import diagnose

    report = diagnose(model)
    if format == "json":
        print(json.dumps(report, indent=1))
    else:
        tests = {
            f"{test['backend']} {test['precision']}": f"{'passed' if test['passed'] else 'FAILED'}: {test['detail']}"
            for test in report["self_tests"]
        }
        sections = {
            "Device": report["device"] | {"export with": f"--target {report['export_target']}"},
            f"Self-test of model {report['model'] and name_and_hash(report['model'])}": tests,
            "Not available (optional, unless named below)": report["missing"],
        }
        for title, rows in sections.items():
            if rows:
                print(title, *(f"  {name:<24}{printable(value)}" for name, value in rows.items()), "", sep="\n")
        print(f"Ready: grading uses {report['default']}." if report["default"] else printable(report["problem"]))
    raise Exit(0 if report["default"] and all(test["passed"] for test in report["self_tests"]) else 1)
