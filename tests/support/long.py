"""Which tests get the mark `long`, so that `make test-long` runs them and `make test` doesn't.

They are those in `SLOW`, most in a browser, and all cases but one of any that needs a database.
What docs/internals/tests.md names keeps a case on each database, and promises/ keeps every case.
"""

import os
import re
from collections import defaultdict
from pathlib import Path

TESTS = Path(__file__).parents[1]

# Each is the beginning of a test's id, under tests/.
SLOW = (
    # Drills, and builds
    "delivery/test_signals.py::test_a_thousand_actions_",
    "delivery/test_wide_lanes.py::test_kills_in_full_flow_",
    "drill/",
    "gate/test_failure_cases_racing.py",
    "gate/test_seal.py::test_a_busy_relay_",
    "gate/test_seal.py::test_erasing_pruning_and_",
    "gate/test_state_machine.py",
    "recovery/test_backup_drill.py",
    "recovery/test_lossless_failover.py",
    "recovery/test_moves.py::test_a_running_relay_meets_",
    "runs/test_order_agent.py::test_it_ends_finished_",
    "test_benchmarks.py::test_a_turn_",
    "test_packaging.py::test_the_installed_",
    "test_packaging.py::test_the_wheel_",
    "test_upgrades.py::test_a_migration_that_is_killed_",
    "tools/test_gateway.py::test_a_gateway_killed_",
    "workspace/test_crashes.py::test_a_create_struck_",
    "workspace/test_crashes.py::test_a_killed_restore_",
    "workspace/test_crashes.py::test_a_prune_killed_",
    # Hundreds or thousands of actions
    "client/test_sql.py::test_a_replay_is_the_same_json_value_",
    "delivery/test_claims.py::test_a_backlog_for_a_hanging_receiver_",
    "delivery/test_wide_lanes.py::test_a_stream_of_replies_",
    "flow/test_bounds.py::test_another_tenant_is_judged_after_",
    "flow/test_bounds.py::test_pages_are_shorter_",
    "flow/test_bounds.py::test_the_work_for_others_",
    "flow/test_intake.py::test_a_link_of_a_chain_",
    "flow/test_intake.py::test_a_payload_of_too_many_",
    "flow/test_neighbours.py::test_the_work_for_others_",
    "flow/test_pause.py::test_once_pause_returns_busy_relays_",
    "gate/test_audit.py::test_memory_does_not_grow_",
    "gate/test_heavy_actions.py::test_large_payloads_are_all_",
    "gate/test_policy_try.py::test_a_rejection_is_found_behind_",
    "gate/test_starters.py::test_one_tool_is_called_",
    "gate/test_totals.py::test_a_batch_reads_neither_",
    "gate/test_twins.py::test_the_search_does_the_same_work_",
    "notices/test_batching.py::test_900_proposals_",
    "notices/test_batching.py::test_a_turn_costs_the_same_",
    "notices/test_batching.py::test_a_verdict_that_commits_late",
    "runs/test_checkpoints.py::test_storage_grows_",
    "web/test_pages_queue.py::test_the_work_for_a_page_",
    "web/test_search.py::test_a_case_is_one_row_",
    "web/test_search.py::test_it_finds_the_oldest_",
    "web/test_search.py::test_the_relay_clears_",
    # Whole programs, started anew for each test. Each feature has tests that stay.
    "adapters/test_every_framework.py::test_begun_by_two_processes_",
    "adapters/test_every_framework.py::test_reopened_by_two_processes_",
    "adapters/test_every_framework.py::test_resumed_by_two_processes_",
    "delivery/test_clocks.py",
    "delivery/test_kills.py",
    "delivery/test_outages.py",
    "delivery/test_pgbouncer.py",
    "delivery/test_progress.py",
    "destinations/mcp/test_setup.py::test_in_a_fresh_folder_",
    "destinations/mcp/test_stdio.py::test_a_hung_",
    "destinations/mcp/test_stdio.py::test_a_kill_",
    "destinations/mcp/test_stdio.py::test_a_server_that_cannot_",
    "destinations/smtp/test_postfix.py",
    "django_app/test_django.py::test_a_new_project_",
    "django_app/test_django.py::test_a_projects_tests_",
    "django_app/test_django.py::test_an_application_that_is_rolled_back_",
    "django_app/test_django.py::test_another_alias_",
    "django_app/test_django.py::test_flush_",
    "django_app/test_django.py::test_the_agents_login_",
    "django_app/test_django.py::test_the_commands",
    "kit/test_plugin.py::test_the_docs_examples_",
    "manual/test_tutorial.py",
    "operations/test_production.py::test_an_installation_moves_",
    "operations/test_production.py::test_doctor_",
    "operations/test_production.py::test_installations_on_one_",
    "operations/test_production.py::test_migrate_mends_",
    "recovery/test_managed.py::test_a_promotion_",
    "test_migrations.py::test_it_autogenerates_",
    "test_migrations.py::test_migrate_can_be_a_step_",
    "test_migrations.py::test_nor_about_ours_",
    "test_migrations.py::test_two_processes_",
    "tools/test_gateway.py::test_over_http_",
    "tools/test_gateway.py::test_without_credentials_",
    "web/test_browser.py::test_by_keyboard_",
    "web/test_commands.py::test_serve_sends_links_",
    "web/test_pages_demo.py",
    # Waits for a real timeout or lease
    "delivery/test_claims.py::test_the_relay_waits_out_",
    "delivery/test_grace.py::test_sigterm_waits_",
    "delivery/test_signals.py::test_a_frozen_relay_",
    "delivery/test_signals.py::test_sigterm_",
    "gate/test_heavy_actions.py::test_a_hanging_validator_",
    "web/test_pages_context.py::test_a_plugin_that_hangs_",
)
# Of the tests in a browser, only these aren't long.
IN_A_BROWSER = "web/test_browser.py"

_PAGE = (TESTS.parent / "docs/internals/tests.md").read_text("utf-8")
_NAMED = tuple(re.findall(r"`([\w/]+\.py(?:::\w+)?)`", _PAGE))


def long_among(items):
    files = defaultdict(lambda: defaultdict(list))
    for item in items:
        name = f"{os.path.relpath(item.path, TESTS)}::{item.originalname}"
        needs_a_browser = "browse" in item.fixturenames
        if name.startswith(SLOW) or (needs_a_browser and not name.startswith(IN_A_BROWSER)):
            yield item
        elif "url" in item.fixturenames and not name.startswith("promises/"):
            database = _parameters(item).get("backend") if name.startswith(_NAMED) else None
            files[item.path][item.parent, name, database].append(item)
    for tests in files.values():
        yield from _all_but_one_case_of_each(tests.values())


def _all_but_one_case_of_each(tests):
    """What is new to the file comes first, so its tests meet each database and each framework."""
    met = set()
    for cases in tests:
        kept = max(cases, key=lambda case: len(_choices(case) - met))
        met |= _choices(kept)
        yield from (case for case in cases if case is not kept)


def _choices(case):
    parameters = _parameters(case)
    return {parameters[name] for name in ("backend", "framework") if name in parameters}


def _parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}
