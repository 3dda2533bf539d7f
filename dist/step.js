require('./index.js').step();
