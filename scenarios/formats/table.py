from scenarios.board.table_form import TableForm

__all__ = ["TableForm"]
