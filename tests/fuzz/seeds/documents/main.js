--name=main.js
import x from "./a";
require('./b');
