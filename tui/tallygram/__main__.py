from tallygram.cli import main

main()
