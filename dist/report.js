require('./index.js').report();
