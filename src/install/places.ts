/** The root-owned copy: `versions/NAME/{node,dist}`, a link to the current one, and the hooks. */
export const copyFolder = '/usr/local/lib/limit-action';
export const versionsFolder = `${copyFolder}/versions`;
export const currentVersion = `${copyFolder}/current`;
export const hookScript = (name: 'started' | 'completed' | 'service-start'): string => `${copyFolder}/hooks/${name}.sh`;
/** Holds the `docker` that runners use for their own containers. */
export const runnersPathFolder = `${copyFolder}/for-runners`;

export const commandPath = '/usr/local/bin/limit-action';
