# shellcheck shell=bash
# A Debian 12 root that holds nothing but the base system. This needs root.

# make_bare_root FOLDER
make_bare_root() {
  local root=$1 mirror
  if ((EUID != 0)); then
    echo "Making a bare system needs root." >&2
    exit 1
  fi
  install_packages debootstrap
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | sed -n 1p)
  debootstrap --variant=minbase --include=ca-certificates bookworm "$root" "$mirror" >&2
  # It reaches its packages in the way that this system does.
  local setting
  for setting in /etc/{hosts,resolv.conf,pip.conf} /etc/apt/apt.conf.d/*proxy* \
    /etc/ssl/certs/ca-certificates.crt /usr/local/share/ca-certificates/*; do
    [[ ! -f $setting ]] || cp -L "$setting" "$root$setting"
  done
}

# in_root FOLDER COMMAND...
# The mounts end with the command, so removing the folder can never reach through them.
in_root() {
  local root=$1 kept
  shift
  mapfile -t kept < <(env | grep -iE '^(https?_proxy|no_proxy|PIP_(INDEX_URL|TRUSTED_HOST|CERT))=')
  # shellcheck disable=SC2016
  unshare --mount bash -ec 'mount --rbind /proc "$0/proc"; mount --rbind /dev "$0/dev"
    mount --rbind /sys "$0/sys"; exec chroot "$0" "$@"' "$root" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "${kept[@]}" "$@"
}
