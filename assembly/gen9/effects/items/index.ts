// Registers every item that needs code. The phases test for the rest, such as Heavy-Duty Boots, by name.

import './curing-berries';
import './defense';
import './ejectors';
import './end-of-turn';
import './herbs';
import './hit-berries';
import './metronome';
import './offense';
import './pinch-berries';
import './signature';
import './stat-triggers';
import './turn-order';
import './type-boosters';
