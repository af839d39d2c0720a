from wordlekit.cli.main import main

main()
