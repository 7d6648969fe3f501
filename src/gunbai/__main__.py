import os

from gunbai.garbage_collection import spare_the_collector


def main() -> None:
    spare_the_collector()
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # to look for them, it reads every installed package
    from gunbai.cli import app  # here, since every worker imports this module again

    app.main()


if __name__ == "__main__":
    main()
