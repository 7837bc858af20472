from tests.tools.test_tool_calls import desk

__all__ = ["desk"]
