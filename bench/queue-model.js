// A day of jobs on a modelled host. Reservations, admission and OOM scores come from the product's own code.
const { turnOf } = require('../src/queue/admission');
const { rank } = require('../src/queue/ranking');
const { recentNeeds, reserve, roomForRunners } = require('../src/queue/reservation');
const { seededRandom } = require('./figures');

const GiB = 2 ** 30;
const tick = 10;
const runnersOwn = 0.1 * GiB;

/** Each class has a share of the runs, a number of different jobs, and ranges of GiB and minutes. */
const classes = (small, medium, large, huge) => [
  { share: small, jobs: 60, need: [0.2, 1], minutes: [1, 5], limit: 8 },
  { share: medium, jobs: 30, need: [1.5, 4], minutes: [4, 15], limit: 8 },
  { share: large, jobs: 8, need: [6, 10], minutes: [10, 25], limit: 24 },
  { share: huge, jobs: 2, need: [16, 18], minutes: [15, 30], limit: 24 },
];
const mixes = { usual: classes(0.6, 0.3, 0.08, 0.02), heavy: classes(0.25, 0.35, 0.3, 0.1) };

/** An endless backlog. Needs vary by a tenth, and one run in fifty takes up to three times its usual need. */
function backlog(mix, seed) {
  const random = seededRandom(seed);
  const within = ([low, high]) => low + (high - low) * random();
  const kinds = mix.flatMap(({ share, jobs, need, minutes, limit }) =>
    Array.from({ length: jobs }, () => ({
      weight: share / jobs,
      usual: within(need) * GiB,
      seconds: 60 * within(minutes),
      limit: limit * GiB,
      isOneProcess: random() < 0.3,
      needs: [],
    })),
  );
  let count = 0;
  const next = () => {
    let pick = random();
    const kind = kinds.find(({ weight }) => {
      pick -= weight;
      return pick < 0;
    });
    const surprise = random() < 0.02 ? within([1.3, 3]) : 1;
    const need = Math.min(kind.limit, kind.usual * within([0.9, 1.1]) * surprise);
    return { id: String(++count), kind, need, seconds: kind.seconds * within([0.8, 1.2]) };
  };
  return { next, largest: 1.1 * Math.max(...kinds.map(({ usual }) => usual)) };
}

/** A job grows for the first third of its time, and then holds all that it needs. */
const useOf = (job, now) => job.need * Math.min(1, (3 * (now - job.startedAt)) / job.seconds);

/** As the kernel chooses: by the size of a job's largest process, and its score. */
function victimOf(running, capBytes, hasQueue) {
  const badness = (job) => {
    const rivals = () => running.filter((other) => other !== job);
    const score = hasQueue ? rank(job, rivals, capBytes, 500).score : 500;
    return score + (1000 * job.usedBytes) / (job.kind.isOneProcess ? 1 : 16) / capBytes;
  };
  return running.reduce((worst, job) => (badness(job) > badness(worst) ? job : worst));
}

/** Starts with no history, and no job gives up waiting. Without `runners`, the host has as many as its largest job allows. */
function simulate({ mix, seed, capBytes = 56 * GiB, hours = 24, hasQueue, runners }) {
  const { next, largest } = backlog(mixes[mix], seed);
  const cap = { bytes: capBytes, runners: runners ?? Math.floor(capBytes / (largest + runnersOwn)) };
  const result = { runners: cap.runners, finished: 0, killed: 0, killedWithin: 0, waits: [] };
  const claim = (job) => ({ ...job, bytes: Math.max(job.reservedBytes, job.usedBytes) });
  let jobs = [];
  const end = (job, now, kind) => {
    jobs = jobs.filter((other) => other !== job);
    job.kind.needs = recentNeeds([...job.kind.needs, { at: now, bytes: job.usedBytes, kind }]);
  };

  for (let now = 0; now < hours * 3600; now += tick) {
    while (jobs.length < cap.runners) {
      const job = next();
      const asked = { limit: { value: job.kind.limit, source: 'policy default' }, isEnforced: true };
      const reservedBytes = reserve(job.kind.needs, asked, cap, now).bytes;
      jobs.push({ ...job, arrivedAt: now + jobs.length / 1000, reservedBytes, usedBytes: 0, isRunning: false });
    }
    const claims = new Map(jobs.map((job) => [job, claim(job)]));
    for (const job of jobs.filter(({ isRunning }) => !isRunning)) {
      const own = claims.get(job);
      const others = [...claims.values()].filter((other) => other !== own);
      if (!hasQueue || turnOf(own, others, capBytes - roomForRunners(cap)).mayStart) {
        Object.assign(job, { isRunning: true, startedAt: now });
        own.isRunning = true;
        result.waits.push(Math.max(0, now - job.arrivedAt));
      }
    }

    const running = () => jobs.filter(({ isRunning }) => isRunning);
    for (const job of running()) job.usedBytes = useOf(job, now + tick);
    while (running().reduce((sum, { usedBytes }) => sum + usedBytes, cap.runners * runnersOwn) > capBytes) {
      const victim = victimOf(running(), capBytes, hasQueue);
      result.killed++;
      if (victim.usedBytes <= victim.reservedBytes) result.killedWithin++;
      end(victim, now, 'killed');
    }
    for (const job of running().filter(({ startedAt, seconds }) => now + tick - startedAt >= seconds)) {
      result.finished++;
      end(job, now, 'whole');
    }
  }
  return result;
}

module.exports = { simulate };
