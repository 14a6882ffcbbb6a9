import sys
from contextlib import redirect_stdout
from importlib.util import find_spec

import click

from pytest_taste.cli.project import Project, pass_project
from pytest_taste.errors import TasteError
lazy from pytest_taste.agents.server import make_server


@click.command()
@pass_project
def mcp(project: Project) -> None:
    """Serve the checks to a coding agent, over MCP on standard input and output."""
    if not find_spec("mcp") or not find_spec("mcp.server.mcpserver"):
        raise TasteError(
            f"This needs version 2 of the MCP SDK. Install it:  {sys.executable} -m pip install 'mcp>=2.4,<3'"
        )
    # Loading conftest.py starts pytest, which must not share standard output with the protocol.
    with redirect_stdout(sys.stderr):
        _ = project.extensions
    make_server(project).run("stdio")
