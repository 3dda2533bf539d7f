// The guest's own Docker and Podman, and small images for them. The guest has no network, and Docker no bridge.
const { currentGuest, root, upload } = require('./connection');

const settings = '/etc/docker/daemon.json';

/**
 * `small` has BusyBox, the loads of tools/loads.c, and the libraries that Node needs, so `-v /opt:/opt:ro` gives it
 * Node and the product. Podman takes it from here. In Docker, its own command is to sleep.
 */
const smallArchive = '/var/tmp/small.tar';

const packSmall = `[ -e ${smallArchive} ] || (
  image=$(mktemp -d); cd $image; chmod 755 .; mkdir -p bin usr/bin etc; mkdir -m 1777 tmp
  cp /bin/busybox /opt/test/loads bin/; ln -s /bin/busybox usr/bin/env; echo ID=debian >etc/os-release
  for name in $(busybox --list | grep -vx busybox); do ln -s busybox bin/$name; done
  for load in hog spike storm spin; do ln -s loads bin/$load; done
  cp --parents $(ldd /opt/node/bin/node | grep -o '/[^ ]*') .
  tar -cf ${smallArchive} .; rm -r $image)`;

/** Starts Docker with the `systemd` or `cgroupfs` driver. Runners of the user `runner` that start later may use it. */
const startDocker = (driver = 'systemd') =>
  root(`
    [ -e ${settings}.stock ] || cp ${settings} ${settings}.stock
    sed 's/{/{ "exec-opts": ["native.cgroupdriver=${driver}"],/' ${settings}.stock >${settings}
    systemctl reset-failed docker 2>/dev/null || true
    systemctl restart docker & ${packSmall}; wait $!
    usermod -aG docker runner
    docker image inspect small >/dev/null 2>&1 || docker import -c 'CMD ["sleep","600"]' ${smallArchive} small`);

/** Removes all containers, and stops Docker. Images stay. */
const stopDocker = () =>
  root(`
    docker ps -aq | xargs -r docker rm -f
    systemctl stop docker docker.socket containerd
    mv ${settings}.stock ${settings}; gpasswd -d runner docker
    # A container in the host's cgroup namespace mounts the tree again, which clears its options for everyone.
    mount -t cgroup2 -o remount,nosuid,nodev,noexec,nsdelegate,memory_recursiveprot cgroup2 /sys/fs/cgroup`);

/** Gives the user `runner` the image `small` in rootless Podman. */
const preparePodman = () =>
  root(`${packSmall}
    systemd-run -q --wait --collect --uid runner podman --cgroup-manager=cgroupfs import -q ${smallArchive} small`);

/** Puts npm's dockerode, which Testcontainers is built on, in the guest as /opt/test/dockerode.js. */
async function uploadDockerode() {
  const { folder } = currentGuest();
  const bundle = { bundle: true, platform: 'node', minify: true, external: ['*.node', 'cpu-features'] };
  await require('esbuild').build({
    ...bundle,
    entryPoints: [require.resolve('dockerode')],
    outfile: `${folder}/dockerode.js`,
  });
  await upload(folder, ['dockerode.js'], '/opt/test');
}

/** The images of the containers that Docker is running. */
const runningContainers = async () => (await root("docker ps --format '{{.Image}}'")).split('\n').filter(Boolean);

module.exports = { preparePodman, runningContainers, startDocker, stopDocker, uploadDockerode };
