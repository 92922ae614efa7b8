from puzzlebobble.cli import main

main()
