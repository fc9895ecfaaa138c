from gridwords._cli.main import main

raise SystemExit(main())
