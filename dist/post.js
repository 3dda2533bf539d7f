if (process.env.STATE_group) require('./post/index.js');
