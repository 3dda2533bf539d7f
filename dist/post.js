if (require('node:fs').existsSync(process.env.STATE_group ?? '')) require('./post/index.js');
