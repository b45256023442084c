from edge_dr.base.text import printable, spreadsheet_cell


def test_joiners_stay_in_a_name_and_what_a_terminal_obeys_does_not():
    name = "علی\u200cپور क्\u200dष"
    assert printable(name) == spreadsheet_cell(name) == name
    assert printable(f"{name}\x1b[2J\u202e") == f"{name}\\x1b[2J\\u202e"
