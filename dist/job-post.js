if (process.env.STATE_job) require('./index.js').jobPost(process.env.STATE_job);
