from gridwords._cli.main import start

raise SystemExit(start())
