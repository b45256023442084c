from edge_dr.cli import main

main()
