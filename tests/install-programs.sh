#!/bin/sh
# Installs the system programs that the tests start (or those named as arguments), as root on
# Debian. Anywhere else it prints what to install, and the tests that need them are skipped.
set -eu
[ $# -gt 0 ] || set -- postgresql pgbouncer faketime chromium npm postfix nginx tinyproxy-bin

missing=
for package; do
    case $package in
        postgresql)
            [ -n "${OUTBOX_TEST_POSTGRES_URL:-}" ] || command -v initdb >/dev/null ||
                ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ;;
        tinyproxy-bin) command -v tinyproxy >/dev/null ;;
        etcd-server) command -v etcd >/dev/null ;;
        iproute2) PATH="$PATH:/usr/sbin" command -v ip >/dev/null ;;
        nftables) PATH="$PATH:/usr/sbin" command -v nft >/dev/null ;;
        libnginx-mod-http-echo) [ -e /usr/lib/nginx/modules/ngx_http_echo_module.so ] ;;
        *) PATH="$PATH:/usr/sbin" command -v "$package" >/dev/null ;;
    esac || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    # The tests run a Postfix of their own. Without a configuration, the system's doesn't start.
    case $missing in
        *postfix*) echo 'postfix postfix/main_mailer_type select No configuration' | debconf-set-selections ;;
    esac
    # Debian would start these, now and at each boot. The drill runs its own, so they are masked.
    for package in $missing; do
        case $package in
            patroni | etcd-server)
                mkdir -p /etc/systemd/system
                ln -s /dev/null "/etc/systemd/system/${package%-server}.service" || true ;;
        esac
    done
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
else
    echo "Some tests will be skipped. To run them: sudo apt-get install$missing" >&2
fi
