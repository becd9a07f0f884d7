// assemblyscript-prettier, without its extra blank line before a decorator and with a final newline.
import plugin from 'assemblyscript-prettier';
import { builders, utils } from 'prettier/doc';

const printer = plugin.printers['as-estree'];

export const { parsers } = plugin;
export const printers = {
  'as-estree': {
    ...printer,
    print(path, ...rest) {
      const printed = printer.print(path, ...rest);
      return path.isRoot ? [utils.stripTrailingHardline(printed), builders.hardline] : printed;
    },
    printComment(path, options) {
      const printed = printer.printComment(path, options);
      return Array.isArray(printed) && printed[0] === builders.hardline ? printed.slice(1) : printed;
    },
  },
};
