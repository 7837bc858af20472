# Prometheus rules for relays that are scraped as the job "outbox". Every relay reports the whole
# backlog, so those gauges take `max`. With several outboxes, add the label that tells them apart.
groups:
  - name: outbox
    rules:
      - alert: OutboxHasNoRelay
        expr: absent(outbox_healthy{job="outbox"} == 1)
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No healthy relay is being scraped. Run `outbox doctor`.

      - alert: OutboxRelayUnhealthy
        expr: outbox_healthy == 0 or up{job="outbox"} == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is down or can't use the database. Read its log."

      - alert: OutboxActionsInDoubt
        expr: max by (destination) (outbox_actions{state="unknown"}) > 0
        for: 15m
        labels: {severity: page}
        annotations:
          summary: "Ask {{ $labels.destination }} what happened, then run `outbox resolve`."

      - alert: OutboxActionsReversed
        expr: max by (destination) (outbox_actions{state="reversed"}) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.destination }} gave an action back. Retry it, or close it."

      - alert: OutboxDeliveryIsBehind
        expr: >
          max by (destination) (outbox_overdue_seconds) > 300
          unless max by (destination) (outbox_pauses + outbox_open_breakers) > 0
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "Actions for {{ $labels.destination }} are due and unsent. Run `outbox status`."

      - alert: OutboxTriageIsBehind
        expr: max by (destination) (outbox_oldest_action_age_seconds{state="proposed"}) > 300
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "Proposals for {{ $labels.destination }} aren't judged. Run `outbox doctor`."

      - alert: OutboxBreakerIsOpen
        expr: max by (destination) (outbox_open_breakers) > 0
        for: 15m
        labels: {severity: page}
        annotations:
          summary: "Check {{ $labels.destination }} and its credentials."

      - alert: OutboxIsStillPaused
        expr: max by (destination) (outbox_pauses) > 0
        for: 2h
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.destination }} is paused. `outbox status` says by whom."

      - alert: OutboxActionsAreFailing
        expr: sum by (destination) (increase(outbox_results_total{state="failed"}[15m])) > 0
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.destination }} refused actions. See `outbox list --state failed`."

      - alert: OutboxReceiverIsSlow
        expr: >
          histogram_quantile(0.95,
            sum by (destination, le) (rate(outbox_attempt_duration_seconds_bucket[10m]))) > 5
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.destination }} is slow, and attempts that time out end in doubt."

      - alert: OutboxReviewIsWaiting
        expr: max(outbox_oldest_action_age_seconds{state="pending"}) > 86400
        labels: {severity: ticket}
        annotations:
          summary: An action has waited a day for review. Open the inbox.

      - alert: OutboxHookIsFailing
        expr: max by (hook) (outbox_hook_jobs_failing) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "Hook {{ $labels.hook }} is failing. `outbox status` shows the error."

      - alert: OutboxBacklogIsUnread
        expr: >
          outbox_backlog_sample_age_seconds > 300
          or (outbox_healthy unless outbox_backlog_sample_age_seconds)
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} can't count the backlog, so other alerts are blind."
