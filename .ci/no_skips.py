"""A pytest plug-in for CI, where a test that was skipped for want of data or a tool has failed."""

import pytest

_EXCUSED = "needs a GPU"  # the one thing that CI cannot install


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail") and _EXCUSED not in report.longrepr[2]:
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
