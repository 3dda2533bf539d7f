if (process.env.STATE_group) require('./index.js').post(process.env.STATE_group);
