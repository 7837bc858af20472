-- Which server this is, as JSON, or NULL on a standby. restore_detection.py compares it.
--
-- A managed service may refuse any of these functions, and may begin or cease to at any time. Only
-- a block with a handler can try one without aborting the caller's transaction. What is refused
-- reads as NULL. A fault that will pass is raised, so that it hides no copy.

CREATE OR REPLACE FUNCTION outbox__place() RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    system_id text;
    timeline text;
BEGIN
    IF pg_is_in_recovery() THEN
        RETURN NULL;
    END IF;
    BEGIN
        system_id := (pg_control_system()).system_identifier;
    EXCEPTION
        WHEN insufficient_resources OR system_error THEN RAISE;
        WHEN OTHERS THEN NULL;
    END;
    BEGIN
        -- The name starts with the present timeline, whichever position is asked about.
        timeline := ltrim(left(pg_walfile_name('0/1'), 8), '0');
    EXCEPTION
        WHEN insufficient_resources OR system_error THEN RAISE;
        WHEN OTHERS THEN
            BEGIN
                -- Until the first checkpoint after a promotion, only the second has the new one.
                timeline := upper(to_hex(greatest(
                    (pg_control_checkpoint()).timeline_id,
                    (pg_control_recovery()).min_recovery_end_timeline)));
            EXCEPTION
                WHEN insufficient_resources OR system_error THEN RAISE;
                WHEN OTHERS THEN NULL;
            END;
    END;
    -- Neon stays on timeline 1. Its storage has timelines of its own, and a restore begins a new one.
    RETURN json_build_object(
        'system_id', system_id,
        'timeline', timeline,
        'branch', nullif(current_setting('neon.branch_id', true), ''),
        'branch_timeline', nullif(current_setting('neon.timeline_id', true), ''));
END $$;
