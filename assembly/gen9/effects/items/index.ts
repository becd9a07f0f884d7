// Registers every item that needs code.

import './curing-berries';
import './defense';
import './ejectors';
import './end-of-turn';
import './extenders';
import './herbs';
import './hit-berries';
import './iron-ball';
import './mail';
import './mega-stones';
import './memories';
import './metronome';
import './offense';
import './pinch-berries';
import './signature';
import './stat-triggers';
import './traits';
import './turn-order';
import './type-boosters';
