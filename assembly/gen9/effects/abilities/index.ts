// Registers every ability that needs code. The phases test for the rest, such as Levitate and Unaware, by name.

import './ability-changers';
import './absorbers';
import './accuracy';
import './attack';
import './auras';
import './bad-dreams';
import './berry-lovers';
import './commander';
import './defense';
import './deterrents';
import './disguises';
import './entrances';
import './formes';
import './gulp-missile';
import './half-hp';
import './insight';
import './intimidate';
import './item-handlers';
import './knockouts';
import './move-changers';
import './paradox';
import './poisoners';
import './power';
import './provoked';
import './retaliation';
import './stat-stages';
import './status-immunity';
import './terrain';
import './turn-order';
import './type-changers';
import './weather';
import '../moves/ability-moves';

