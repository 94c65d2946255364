// The tests that share one server and one browser.
// ada and bob belong to solving.test.js, which checks their scores; dan to account.test.js, which changes his password.

import "./solving.test.js";
import "./access.test.js";
import "./safety.test.js";
import "./account.test.js";
import "./keeping.test.js";
import "./freshness.test.js";
