require('./index.js').job();
