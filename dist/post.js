const { STATE_group: group, STATE_reported: reported } = process.env;
if (group && (!reported || require('node:fs').existsSync(group))) require('./post/index.js');
