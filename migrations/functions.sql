-- Proposing from any language. `migrate` installs this file beside the tables.
--
-- The functions with one underscore are public, and keep their signatures from release to release.
-- They mirror outbox/store/proposals, and run with their caller's rights. Each fixes its settings,
-- which those with two underscores inherit: the search path is our schema and then pg_temp, so no
-- table of the caller's can pose as ours. functions.py fills in what stands in double braces.
-- Rows are passed as `record`, since a table's type in a signature would keep it from being dropped.

-- Checking arguments ------------------------------------------------------------------------------

CREATE OR REPLACE FUNCTION outbox__refuse(place text, problem text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    RAISE SQLSTATE 'OB400' USING MESSAGE = place || ': ' || problem;
END $$;

CREATE OR REPLACE FUNCTION outbox__object(place text, given text) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
    parsed jsonb;
BEGIN
    BEGIN
        parsed := given::jsonb;
    EXCEPTION WHEN data_exception OR program_limit_exceeded THEN
        -- PostgreSQL's own error would quote the text.
        PERFORM outbox__refuse(place, 'not valid JSON, or it holds a NUL or a lone surrogate');
    END;
    IF jsonb_typeof(parsed) IS DISTINCT FROM 'object' THEN
        PERFORM outbox__refuse(place, 'must be a JSON object');
    END IF;
    RETURN parsed;
END $$;

CREATE OR REPLACE FUNCTION outbox__check_text(place text, given jsonb, is_name boolean = true)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    words text := given #>> '{}';
    longest int := CASE WHEN is_name THEN {{MAX_NAME_LENGTH}} ELSE {{MAX_TEXT_LENGTH}} END;
    problem text := CASE
        WHEN jsonb_typeof(given) IS DISTINCT FROM 'string' THEN 'must be a string'
        WHEN length(words) > longest THEN format('must have at most %s characters', longest)
        WHEN NOT is_name THEN NULL
        WHEN words ~ '^[ \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]*$'
            THEN 'must not be blank'
        WHEN words ~ '[\u0001-\u001f\u007f-\u009f]' THEN 'must not contain control characters'
    END;
BEGIN
    IF problem IS NOT NULL THEN
        PERFORM outbox__refuse(place, problem);
    END IF;
END $$;

CREATE OR REPLACE FUNCTION outbox__duration(given jsonb) RETURNS interval LANGUAGE plpgsql AS $$
DECLARE
    part constant text := '([0-9]{1,12}(?:\.[0-9]{1,9})?) *(ms|[wdhms]) *';
    units constant jsonb := '{"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1, "ms": 0.001}';
    seconds numeric;
BEGIN
    IF given IS NULL THEN
        RETURN NULL;
    ELSIF jsonb_typeof(given) = 'number' THEN
        seconds := given::numeric;
    ELSIF given #>> '{}' ~ ('^ *(?:' || part || ')+$') THEN
        SELECT sum(one[1]::numeric * (units -> one[2])::numeric) INTO seconds
        FROM regexp_matches(given #>> '{}', part, 'g') one;
    END IF;
    IF (seconds BETWEEN 0.000001 AND 36500 * 86400::bigint) IS NOT TRUE THEN
        PERFORM outbox__refuse('expires_in', 'write seconds, or a duration such as "5m" or "1h30m" '
            'in the units ms, s, m, h, d and w, that is longer than zero and at most 100 years');
    END IF;
    RETURN make_interval(secs => seconds);
END $$;

CREATE OR REPLACE FUNCTION outbox__moment(given text) RETURNS timestamptz LANGUAGE plpgsql AS $$
BEGIN
    IF given IS NULL THEN
        RETURN NULL;
    END IF;
    BEGIN
        IF given ~ '^(19[7-9]\d|[2-8]\d{3})-\d\d-\d\d[T ][0-9:.]+(Z|[+-]\d\d(:?\d\d)?)$' THEN
            RETURN given::timestamptz;
        END IF;
    EXCEPTION WHEN data_exception THEN
        NULL;  -- It is refused below.
    END;
    PERFORM outbox__refuse('not_before', 'write a date and time in ISO 8601 with its zone, such as '
        '"2031-02-03T10:00:00Z", in a year from 1970 to 8999');
END $$;

-- Returns the options with their defaults. One that is null counts as left out.
CREATE OR REPLACE FUNCTION outbox__options(given text, known text[]) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
    options jsonb := '{"agent": "agent", "tenant": "", "max_payload_bytes": {{MAX_BYTES}}}';
    name text;
    value jsonb;
    shape text;
BEGIN
    FOR name, value IN
        SELECT * FROM jsonb_each(outbox__object('options', coalesce(nullif(given, 'null'), '{}')))
    LOOP
        shape := jsonb_typeof(value);
        IF name <> ALL (known) THEN
            PERFORM outbox__refuse('options', format('unknown key %s; expected one of: %s',
                to_json(left(name, 80)), array_to_string(known, ', ')));
        END IF;
        CONTINUE WHEN shape = 'null';
        CASE name
        WHEN 'about', 'after' THEN
            IF shape <> 'array' OR jsonb_array_length(value) > {{MAX_LIST_LENGTH}} THEN
                PERFORM outbox__refuse(name, 'must be a list of at most {{MAX_LIST_LENGTH}} strings');
            END IF;
            PERFORM outbox__check_text(name, one) FROM jsonb_array_elements(value) one;
        WHEN 'labels' THEN
            IF shape <> 'object' THEN
                PERFORM outbox__refuse(name, 'must be an object');
            ELSIF (SELECT count(*) FROM jsonb_object_keys(value)) > {{MAX_LIST_LENGTH}} THEN
                PERFORM outbox__refuse(name, 'must have at most {{MAX_LIST_LENGTH}} entries');
            END IF;
            PERFORM outbox__check_text(name, to_jsonb(label)), outbox__check_text(name, words)
            FROM jsonb_each(value) one (label, words);
        WHEN 'hold_repeats' THEN
            IF shape <> 'boolean' THEN
                PERFORM outbox__refuse(name, 'must be true or false');
            END IF;
        WHEN 'max_payload_bytes' THEN
            IF value::text !~ '^[1-9][0-9]{0,11}$' THEN
                PERFORM outbox__refuse(name, 'must be a whole number above zero');
            END IF;
        WHEN 'traceparent' THEN
            IF value #>> '{}' !~ '{{TRACEPARENT_PATTERN}}' THEN
                PERFORM outbox__refuse(name, 'must be a W3C traceparent of version 00');
            END IF;
        WHEN 'expires_in' THEN PERFORM outbox__duration(value);
        WHEN 'not_before' THEN PERFORM outbox__moment(value #>> '{}');
        ELSE PERFORM outbox__check_text(name, value, is_name => name <> 'reason');
        END CASE;
        options := options || jsonb_build_object(name, value);
    END LOOP;
    RETURN options;
END $$;

-- Payloads and their digests, as in outbox/payloads/encoding.py ------------------------------------

-- Python's canonical JSON. With `alike`, 25.0 is written as 25.
CREATE OR REPLACE FUNCTION outbox__canonical(given jsonb, alike boolean = false) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    number numeric;
BEGIN
    CASE jsonb_typeof(given)
    WHEN 'object' THEN
        RETURN '{' || coalesce((
            SELECT string_agg(to_json(key) || ':' || outbox__canonical(value, alike), ','
                ORDER BY key COLLATE "C")
            FROM jsonb_each(given)), '') || '}';
    WHEN 'array' THEN
        RETURN '[' || coalesce((
            SELECT string_agg(outbox__canonical(value, alike), ',' ORDER BY ordinality)
            FROM jsonb_array_elements(given) WITH ORDINALITY), '') || ']';
    WHEN 'number' THEN
        number := given::numeric;
    ELSE
        RETURN given::text;
    END CASE;
    IF number = trunc(number) AND abs(number) < 1e4000 THEN
        RETURN trunc(number) || CASE
            WHEN scale(number) > 0 AND abs(number) <= 9007199254740992 AND NOT alike THEN '.0'
            ELSE '' END;
    ELSIF abs(number) BETWEEN 5e-324 AND 1e16 THEN
        IF number::float8::text::numeric = number THEN
            RETURN CASE WHEN abs(number) < 1 THEN number::float8::text
                ELSE trim_scale(number)::text END;
        END IF;
    END IF;
    PERFORM outbox__refuse('payload',
        'a number has more digits than can be kept; round it, or write it as a string');
END $$;

CREATE OR REPLACE FUNCTION outbox__digest(body text, destination text = NULL) RETURNS text
LANGUAGE sql AS $$
    SELECT '1:' || encode(sha256(
        coalesce(convert_to(destination, 'UTF8') || decode('00', 'hex'), '')
        || convert_to(body, 'UTF8')), 'hex')
$$;

-- Leaves out the fields that have these values, or else their built-in kind's defaults.
CREATE OR REPLACE FUNCTION outbox__without_defaults(payload jsonb, defaults jsonb = NULL)
RETURNS jsonb LANGUAGE sql AS $$
    SELECT payload - ARRAY(
        SELECT key FROM jsonb_each(coalesce(defaults, {{DEFAULTS}}::jsonb -> (payload ->> 'kind')))
        WHERE payload -> key = value)
$$;

-- Checks all that needs no Python class, and returns the text to store.
CREATE OR REPLACE FUNCTION outbox__encode(payload jsonb, options jsonb) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    max_bytes bigint := options ->> 'max_payload_bytes';
    most bigint := {{VALUES_FOR_EACH_MIB}} * greatest(max_bytes, 1048576) / 1048576;
    body text;
BEGIN
    PERFORM outbox__check_text('payload.kind', payload -> 'kind');
    IF payload @? 'strict $.**{{{MAX_DEPTH}}} ? (@.type() == "object" || @.type() == "array")' THEN
        PERFORM outbox__refuse('payload', 'it is nested more than {{MAX_DEPTH}} deep');
    ELSIF (SELECT count(*) FROM jsonb_path_query(payload, 'strict $.**{1 to last}')) > most THEN
        PERFORM outbox__refuse('payload', format('it holds more than the limit of %s values', most));
    END IF;
    body := outbox__canonical(payload);
    IF octet_length(body) > max_bytes THEN
        PERFORM outbox__refuse('payload',
            format('%s bytes is over the limit of %s', octet_length(body), max_bytes));
    END IF;
    RETURN body;
END $$;

CREATE OR REPLACE FUNCTION outbox__likeness(destination text, payload jsonb, body text)
RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    bare jsonb := outbox__without_defaults(payload);
BEGIN
    IF bare <> payload OR strpos(body, '.0') > 0 THEN
        body := outbox__canonical(bare, alike => true);
    END IF;
    RETURN outbox__digest(body, destination);
END $$;

-- A built-in kind as its class stores it: a currency in lower case, and a mail's addresses in
-- lists, with their domains in lower case, their names decoded and apart, and no empty options.
-- It serves only to compare.
CREATE OR REPLACE FUNCTION outbox__as_stored(given jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    field text;
    mailbox text;
    part text[];
    address text;
    addresses jsonb;
    name text;
    piece text[];
    decoded text;
BEGIN
    IF given ->> 'kind' IN ({{MONEY}}) THEN
        RETURN given || jsonb_build_object('currency', lower((given ->> 'currency') COLLATE "C"));
    ELSIF given ->> 'kind' <> 'email' THEN
        RETURN given;
    END IF;
    given := given - ARRAY(SELECT key FROM jsonb_each(given) WHERE value IN ('""', 'null')
        AND key IN ('cc', 'bcc', 'reply_to', 'names', 'attachments'));
    IF given @? '$.attachments[*] ? (@.content_type == "")' THEN
        given := given || jsonb_build_object('attachments', (
            SELECT jsonb_agg(CASE WHEN file ->> 'content_type' = ''
                THEN file || '{"content_type": null}' ELSE file END)
            FROM jsonb_path_query(given, '$.attachments[*]') file));
    END IF;
    FOREACH field IN ARRAY ARRAY['to', 'cc', 'bcc', 'reply_to'] LOOP
        addresses := '[]';
        FOR mailbox IN SELECT btrim(jsonb_path_query(given -> field, 'lax $[*]') #>> '{}') LOOP
            part := coalesce(regexp_match(mailbox, '^([^<>]*)<([^<>]*)>$'), ARRAY['', mailbox]);
            address := substring(part[2], '^[^@]*') || lower(substring(part[2], '@.*') COLLATE "C");
            IF address IS NULL THEN
                RETURN given;
            END IF;
            addresses := addresses || to_jsonb(address);
            name := btrim(part[1]);
            IF name ~ '^"([^"\\]|\\.)*"$' THEN
                name := regexp_replace(substr(name, 2, length(name) - 2), '\\(.)', '\1', 'g');
            END IF;
            name := regexp_replace(name, '\?= +=\?', '?==?', 'g');
            FOR piece IN
                SELECT regexp_matches(name, '(=\?([\w-]+)\?([bBqQ])\?([!->@-~]*)\?=)', 'g')
            LOOP
                BEGIN
                    decoded := convert_from(CASE WHEN piece[3] IN ('b', 'B')
                        THEN decode(piece[4], 'base64')
                        ELSE (SELECT string_agg(CASE WHEN length(sign[1]) = 3
                                THEN decode(substr(sign[1], 2), 'hex')
                                ELSE convert_to(translate(sign[1], '_', ' '), 'UTF8') END, '')
                            FROM regexp_matches(piece[4], '=[0-9A-Fa-f]{2}|.', 'g') sign)
                        END, regexp_replace(piece[2], '^(us-)?ascii$', 'UTF8', 'i'));
                EXCEPTION WHEN data_exception OR undefined_function THEN
                    RETURN given;
                END;
                name := replace(name, piece[1], coalesce(decoded, ''));
            END LOOP;
            IF lower(name) NOT IN ('', lower(part[2])) THEN
                given := given || jsonb_build_object('names',
                    jsonb_build_object(address, name) || coalesce(given -> 'names', '{}'));
            END IF;
        END LOOP;
        given := given || jsonb_build_object(field, addresses);
    END LOOP;
    RETURN given;
END $$;

-- Whether the action's agent ever proposed this, as in outbox/store/queries/replays.py.
CREATE OR REPLACE FUNCTION outbox__is_replay(taken record, sent_to text, given jsonb)
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    spellings jsonb[] := ARRAY[given, outbox__without_defaults(given),
        outbox__without_defaults(outbox__as_stored(given))];
    known text[];
    stored jsonb;
    whole jsonb;
BEGIN
    SELECT ARRAY[a.submission] || ARRAY(
        SELECT unnest(ARRAY[r.digest, r.submission]) FROM outbox_revisions r
        WHERE r.action_id = a.id AND r.editor IS NULL) INTO known
    FROM outbox_actions a WHERE a.id = taken.action_id AND a.destination = sent_to;
    IF NOT FOUND THEN
        SELECT string_to_array(concat_ws(' ', p.submissions, p.digests), ' ') INTO known
        FROM outbox_pruned p WHERE p.id = taken.action_id AND p.destination = sent_to;
        IF NOT FOUND THEN
            RETURN false;
        END IF;
    END IF;
    FOR stored, whole IN
        SELECT r.payload::jsonb, coalesce(r.with_defaults, r.payload)::jsonb FROM outbox_revisions r
        WHERE r.action_id = taken.action_id AND r.editor IS NULL AND r.payload IS NOT NULL
        AND strpos(concat(r.payload, r.with_defaults), '\u0000') = 0  -- jsonb can't hold it.
    LOOP
        -- What a revision leaves out shows the defaults of a user's own kind.
        spellings := spellings
            || outbox__without_defaults(given, whole - ARRAY(SELECT jsonb_object_keys(stored)));
        IF stored = ANY (spellings) OR outbox__without_defaults(stored) = ANY (spellings) THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN EXISTS (
        SELECT FROM unnest(spellings) spelling, unnest(ARRAY[false, true]) alike,
            outbox__canonical(spelling, alike) body
        WHERE ARRAY[outbox__digest(body), outbox__digest(body, sent_to)]
            && (known || taken.submission));
END $$;

-- Writing -----------------------------------------------------------------------------------------

CREATE OR REPLACE FUNCTION outbox__new_id() RETURNS text LANGUAGE sql AS $$
    SELECT string_agg(substr('abcdefghijklmnopqrstuvwxyz234567', get_byte(noise, n) % 32 + 1, 1), '')
    FROM sha256(uuid_send(gen_random_uuid())) noise, generate_series(1, {{ID_LENGTH}}) n
$$;

-- Resolves each entry of `after` as an id, or else a key. A delivered, pruned one needs no waiting.
CREATE OR REPLACE FUNCTION outbox__parents(names jsonb, its_tenant text) RETURNS text[]
LANGUAGE plpgsql AS $$
DECLARE
    parents text[] := '{}';
    name text;
    parent record;
    longest int;
BEGIN
    FOR name IN SELECT jsonb_array_elements_text(names) LOOP
        SELECT * INTO parent FROM outbox_get(name);
        IF NOT FOUND THEN
            SELECT * INTO parent FROM outbox_find(name, its_tenant);
        END IF;
        IF parent.id IS NULL THEN
            PERFORM outbox__refuse('after',
                format('%L is neither the id nor the key of an earlier action', name));
        ELSIF coalesce(parent.tenant, '') <> its_tenant THEN
            PERFORM outbox__refuse('after', format('%L belongs to another tenant, '
                'and an action can follow only its own tenant''s', name));
        END IF;
        PERFORM FROM outbox_actions a WHERE a.id = parent.id FOR KEY SHARE;  -- against pruning
        IF FOUND THEN
            parents := array_remove(parents, parent.id) || parent.id;
        ELSIF parent.state <> 'delivered' THEN
            PERFORM outbox__refuse('after',
                format('%L was pruned as %s, so nothing can follow it', name, parent.state));
        END IF;
    END LOOP;
    FOREACH name IN ARRAY parents LOOP
        WITH RECURSIVE chain (id, length) AS (
            SELECT a.id, 1 FROM outbox_actions a WHERE a.id = name AND a.state NOT IN ({{FINAL}})
            UNION
            SELECT a.id, chain.length + 1 FROM chain
            JOIN outbox_dependencies d ON d.action_id = chain.id
            JOIN outbox_actions a ON a.id = d.parent_id
            WHERE a.state NOT IN ({{FINAL}}) AND chain.length < {{MAX_CHAIN}})
        SELECT max(length) INTO longest FROM (SELECT * FROM chain LIMIT 10 * {{MAX_CHAIN}}) searched;
        IF longest >= {{MAX_CHAIN}} THEN
            PERFORM outbox__refuse('after', 'it would make a chain of more than {{MAX_CHAIN}} '
                'unfinished actions; to keep many in order, give them one ordering_key');
        END IF;
    END LOOP;
    RETURN parents;
END $$;

-- The event of a change that was just made to `was`, and the work that it leaves for a daemon.
CREATE OR REPLACE FUNCTION outbox__record(
    was record, event text, actor text, why text = NULL, note text = NULL
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    a outbox_actions := (SELECT one FROM outbox_actions one WHERE one.id = was.id);
    its_note text;
BEGIN
    IF note <> '' AND NOT a.erased THEN
        its_note := outbox__new_id();
        INSERT INTO outbox_notes (action_id, id, text) VALUES (a.id, its_note, note);
    END IF;
    INSERT INTO outbox_events
        (action_id, revision, at, type, actor, actor_type, from_state, to_state, code, note_id)
    VALUES (a.id, a.revision, statement_timestamp(), event, actor, 'agent', was.state, a.state, why,
        its_note);
    IF its_note IS NOT NULL OR a.state = 'proposed' OR was.state IN ('proposed', 'pending') THEN
        INSERT INTO outbox_unlisted (action_id) VALUES (a.id);
    END IF;
    IF a.state = was.state OR a.state = 'proposed' AND event <> 'reopened'
        OR a.agent = '{{NOTICE_AGENT}}' AND a.receiver IS NOT NULL AND a.policy_version IS NULL THEN
        RETURN;
    END IF;
    INSERT INTO outbox_outcomes (action_id, revision, state) VALUES (a.id, a.revision, event);
    IF a.state = 'cancelled' AND EXISTS (SELECT FROM outbox_totals) THEN
        INSERT INTO outbox_recounts (action_id) VALUES (a.id);
    END IF;
END $$;

-- Cancels a locked action, and says whether it stopped. One in doubt becomes `unknown`.
CREATE OR REPLACE FUNCTION outbox__stop(was record, actor text, why text, note text)
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    outcome text := CASE WHEN was.in_doubt THEN 'unknown' ELSE 'cancelled' END;
BEGIN
    UPDATE outbox_actions SET
        state = outcome, updated_at = statement_timestamp(),
        due_at = CASE WHEN in_doubt THEN statement_timestamp() ELSE due_at END,
        approved_digest = CASE WHEN in_doubt THEN approved_digest END,
        decided_by = actor, decided_by_type = 'agent', decided_at = statement_timestamp(),
        decision_reason = CASE WHEN NOT erased THEN note END
    WHERE id = was.id;
    PERFORM outbox__record(
        was, outcome, actor, coalesce(why, CASE WHEN was.in_doubt THEN 'cancelled' END), note);
    RETURN NOT was.in_doubt;
END $$;

-- The public functions ----------------------------------------------------------------------------

CREATE OR REPLACE FUNCTION outbox_get(action text) RETURNS TABLE (
    id text, key text, tenant text, state text, revision int, changes_requested boolean,
    decision_reason text, provider_id text, error text, detail text
) LANGUAGE sql STABLE {{SETTINGS}} AS $$
    SELECT a.id, a.key, nullif(a.tenant, ''), a.state, a.revision, asked.is_open,
        CASE WHEN NOT asked.is_open THEN a.decision_reason ELSE (
            SELECT n.text FROM outbox_events e
            LEFT JOIN outbox_notes n ON n.action_id = e.action_id AND n.id = e.note_id
            WHERE e.action_id = a.id AND e.type = 'changes_requested'
            ORDER BY e.position + 0 DESC LIMIT 1) END,
        a.provider_id, a.error, a.detail
    FROM outbox_actions a,
        LATERAL (SELECT (a.state = 'pending' AND a.changes_asked_of = a.revision) IS TRUE)
            asked (is_open)
    WHERE a.id = action
    UNION ALL
    SELECT p.id, p.key, nullif(p.tenant, ''), p.state, p.revision, false, NULL, p.provider_id,
        NULL, NULL
    FROM outbox_pruned p WHERE p.id = action
        AND NOT EXISTS (SELECT FROM outbox_actions a WHERE a.id = action)  -- A reversal brings it back.
$$;

CREATE OR REPLACE FUNCTION outbox_find(key text, tenant text = NULL) RETURNS TABLE (
    id text, key text, tenant text, state text, revision int, changes_requested boolean,
    decision_reason text, provider_id text, error text, detail text
) LANGUAGE sql STABLE {{SETTINGS}} AS $$
    SELECT found.* FROM outbox_keys k, outbox_get(k.action_id) found
    WHERE k.key = $1 AND k.tenant = coalesce($2, '')
$$;

CREATE OR REPLACE FUNCTION outbox_enqueue(
    destination text, key text, payload anycompatible, options text = NULL
) RETURNS TABLE (id text, created boolean) LANGUAGE plpgsql {{SETTINGS}} AS $$
#variable_conflict use_variable
DECLARE
    chosen jsonb := outbox__options(options, ARRAY[{{OPTIONS}}]);
    tenant text := chosen ->> 'tenant';
    given jsonb := outbox__object('payload', payload::text);
    body text := outbox__encode(given, chosen);
    likeness text := outbox__likeness(destination, given, body);
    moment timestamptz := statement_timestamp();
    parents text[];
    taken outbox_keys;
BEGIN
    PERFORM outbox__check_text('destination', to_jsonb(destination)),
        outbox__check_text('key', to_jsonb(key));
    id := outbox__new_id();
    LOOP  -- Again if another transaction takes the key first.
        SELECT * INTO taken FROM outbox_keys k WHERE k.tenant = tenant AND k.key = key;
        IF FOUND THEN
            -- A login that is bound to an agent sees its tenant's keys, but only its own actions.
            IF NOT EXISTS (SELECT FROM outbox_get(taken.action_id)) THEN
                RAISE SQLSTATE 'OB409' USING MESSAGE = format(
                    'key %L already names action %s, which another agent proposed; '
                    'if the intent is the same, a new key would repeat it', key, taken.action_id);
            END IF;
            IF taken.submission <> likeness AND NOT outbox__is_replay(taken, destination, given) THEN
                RAISE SQLSTATE 'OB409' USING MESSAGE = format(
                    'key %L already names action %s, which has another destination or payload; '
                    'a different intent needs a different key', key, taken.action_id);
            END IF;
            -- So that the commit waits for the standby, as in outbox/store/actions/vouching.py.
            PERFORM FROM outbox_actions a WHERE a.id = taken.action_id FOR KEY SHARE SKIP LOCKED;
            RETURN QUERY SELECT taken.action_id COLLATE "default", false;
            RETURN;
        END IF;
        IF chosen ? 'after' THEN
            parents := nullif(outbox__parents(chosen -> 'after', tenant), '{}');
        END IF;
        INSERT INTO outbox_keys (tenant, key, action_id, submission)
        VALUES (tenant, key, id, likeness) ON CONFLICT DO NOTHING;
        EXIT WHEN FOUND;
    END LOOP;
    INSERT INTO outbox_actions (
        id, state, created_at, updated_at, due_at, tenant, key, destination, kind, agent,
        on_behalf_of, "case", about, labels, after, ordering_key, not_before, expires_at,
        traceparent, hold_repeats, submission
    ) VALUES (
        id, 'proposed', moment, moment, moment, tenant, key, destination, given ->> 'kind',
        chosen ->> 'agent', chosen ->> 'on_behalf_of', chosen ->> 'case',
        nullif(chosen ->> 'about', '[]'), nullif(chosen ->> 'labels', '{}'), to_jsonb(parents),
        chosen ->> 'ordering_key', outbox__moment(chosen ->> 'not_before'),
        moment + outbox__duration(chosen -> 'expires_in'), chosen ->> 'traceparent',
        chosen @> '{"hold_repeats": true}', likeness);
    INSERT INTO outbox_revisions (action_id, revision, created_at, payload, digest, reason, unchecked)
    VALUES (id, 1, moment, body, outbox__digest(body), chosen ->> 'reason', true);
    INSERT INTO outbox_subjects (action_id, subject)
    SELECT DISTINCT id, jsonb_array_elements_text(chosen -> 'about');
    INSERT INTO outbox_dependencies (action_id, parent_id) SELECT id, unnest(parents);
    INSERT INTO outbox_events (action_id, revision, at, type, actor, actor_type, to_state)
    VALUES (id, 1, moment, 'proposed', chosen ->> 'agent', 'agent', 'proposed');
    RETURN QUERY SELECT id, true;
END $$;

CREATE OR REPLACE FUNCTION outbox_cancel(action text, options text = NULL) RETURNS text
LANGUAGE plpgsql {{SETTINGS}} AS $$
DECLARE
    chosen jsonb := outbox__options(options, ARRAY['agent', 'reason']);
    actor text := chosen ->> 'agent';
    was outbox_actions;
    stopped text[] := '{}';
    room int := {{MOST_FOLLOWERS}};
    outcome text;
BEGIN
    SELECT * INTO was FROM outbox_actions WHERE id = action FOR NO KEY UPDATE;
    IF was.state IN ({{QUEUED}}, 'failed') THEN
        IF outbox__stop(was, actor, NULL, chosen ->> 'reason') THEN
            stopped := ARRAY[action];
        END IF;
    ELSIF FOUND THEN
        UPDATE outbox_actions SET cancel_requested = true, updated_at = statement_timestamp()
        WHERE id = action AND state IN ({{MARKED_BY_CANCEL}});
        PERFORM outbox__record(was, 'cancel_requested', actor, note => chosen ->> 'reason');
    END IF;
    -- The relay's sweep cancels the followers that are locked, not yet committed, or too many.
    WHILE stopped <> '{}' AND room > 0 LOOP
        FOR was IN
            SELECT * FROM outbox_actions WHERE id = ANY (ARRAY(
                SELECT action_id FROM outbox_dependencies WHERE parent_id = stopped[1] LIMIT room))
            FOR NO KEY UPDATE SKIP LOCKED
        LOOP
            CONTINUE WHEN was.state NOT IN ({{QUEUED}});
            room := room - 1;
            IF outbox__stop(was, actor, 'parent_stopped',
                'an action that it was to follow was rejected, cancelled or expired') THEN
                stopped := stopped || was.id;
            END IF;
        END LOOP;
        stopped := stopped[2:];
    END LOOP;
    SELECT state INTO outcome FROM outbox_get(action);
    IF NOT FOUND THEN
        RAISE SQLSTATE 'OB404' USING MESSAGE = format('no committed action has the id %s; '
            'a key is looked up with outbox_find', coalesce(to_json(left(action, 80)), 'null'));
    END IF;
    PERFORM FROM outbox_actions WHERE id = action AND was_reversed
    UNION ALL SELECT FROM outbox_pruned WHERE id = action AND was_reversed;
    RETURN CASE WHEN outcome IN ({{STOPPED}}) AND NOT FOUND THEN 'stopped' ELSE 'too_late' END;
END $$;

CREATE OR REPLACE FUNCTION outbox_reopen(key text, payload anycompatible, options text = NULL)
RETURNS text LANGUAGE plpgsql {{SETTINGS}} AS $$
DECLARE
    chosen jsonb := outbox__options(
        options, ARRAY['agent', 'tenant', 'reason', 'expires_in', 'max_payload_bytes']);
    given jsonb := outbox__object('payload', payload::text);
    body text := outbox__encode(given, chosen);
    moment timestamptz := statement_timestamp();
    action text := (SELECT id FROM outbox_find($1, chosen ->> 'tenant'));
    was outbox_actions;
    is_asked_for boolean;
    likeness text;
    obstacle text;
BEGIN
    IF action IS NULL THEN
        RAISE SQLSTATE 'OB404' USING MESSAGE
            = format('no action has the key %s', coalesce(to_json(left(key, 255)), 'null'));
    END IF;
    SELECT * INTO was FROM outbox_actions WHERE id = action FOR NO KEY UPDATE;
    is_asked_for := (was.state = 'pending' AND was.changes_asked_of = was.revision) IS TRUE;
    obstacle := CASE
        WHEN was.erased IS NOT FALSE THEN 'was erased or pruned, so it can''t be reopened'
        WHEN was.state NOT IN ({{REOPENABLE}}) AND NOT is_asked_for THEN format(
            'is %s; only a cancelled, expired or failed one can be reopened, or one to which a '
            'reviewer has requested changes', was.state)
        WHEN is_asked_for AND least(was.expires_at, was.due_at) <= clock_timestamp()
            THEN 'has expired; reopen it once a relay has recorded that'
        WHEN NOT EXISTS (SELECT FROM outbox_find($1, was.tenant) WHERE id = action)
            THEN 'has given up its key, so it can''t be reopened'
        WHEN was.state IN ({{STOPPED}}) AND (
            SELECT count(*) >= {{MOST_FOLLOWERS}} AND bool_or(a.state IN ({{QUEUED}}))
            FROM outbox_dependencies d JOIN outbox_actions a ON a.id = d.action_id
            WHERE d.parent_id = action)
            THEN 'can be reopened once a relay has cancelled its followers'
    END;
    IF obstacle IS NOT NULL THEN
        RAISE SQLSTATE 'OB405' USING MESSAGE = format('action %s %s', action, obstacle);
    END IF;
    likeness := outbox__likeness(was.destination, given, body);
    INSERT INTO outbox_revisions
        (action_id, revision, created_at, payload, digest, submission, reason, unchecked)
    SELECT action, was.revision + 1, moment, body, outbox__digest(body), likeness,
        coalesce(nullif(chosen ->> 'reason', ''), r.reason), true
    FROM outbox_revisions r WHERE r.action_id = action AND r.revision = was.revision;
    UPDATE outbox_actions SET
        state = 'proposed', revision = revision + 1, updated_at = moment, due_at = moment,
        kind = given ->> 'kind', submission = likeness, held = false, cancel_requested = false,
        generation = generation + (attempts > 0 OR first_attempt_at IS NOT NULL)::int, attempts = 0,
        expires_at = coalesce(moment + outbox__duration(chosen -> 'expires_in'),
            CASE WHEN is_asked_for THEN expires_at END),
        review_required = CASE WHEN EXISTS (
            SELECT FROM outbox_events e WHERE e.action_id = action AND e.revision = was.revision
            AND (e.type IN ('cancelled', 'cancel_requested') OR e.code = 'cancelled')
            AND (e.actor <> chosen ->> 'agent' OR e.actor_type <> 'agent')
        ) THEN '{{OBJECTION}}' ELSE review_required END,
        {{CLEARED_FOR_TRIAGE}}
    WHERE id = action;
    PERFORM outbox__record(was, 'reopened', chosen ->> 'agent');
    RETURN action;
END $$;

-- Drivers send JSON untyped, or as text, json or jsonb. PostgreSQL casts none of these unasked, and
-- two `anycompatible` arguments would need one type, so the options get a variant for each.
DO $variants$
DECLARE
    json_type text;
BEGIN
    FOREACH json_type IN ARRAY ARRAY['json', 'jsonb'] LOOP
        EXECUTE format($$
            CREATE OR REPLACE FUNCTION outbox_enqueue(
                destination text, key text, payload anycompatible, options %1$s
            ) RETURNS TABLE (id text, created boolean) LANGUAGE sql {{SETTINGS}}
            AS 'SELECT * FROM outbox_enqueue($1, $2, $3, $4::text)';

            CREATE OR REPLACE FUNCTION outbox_cancel(action text, options %1$s) RETURNS text
            LANGUAGE sql {{SETTINGS}} AS 'SELECT outbox_cancel($1, $2::text)';

            CREATE OR REPLACE FUNCTION outbox_reopen(key text, payload anycompatible, options %1$s)
            RETURNS text LANGUAGE sql {{SETTINGS}} AS 'SELECT outbox_reopen($1, $2, $3::text)'
        $$, json_type);
    END LOOP;
END $variants$;
