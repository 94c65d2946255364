// Prints, as JSON, the paths of the two files among its arguments that Dolos finds most alike.
import { Dolos } from "@dodona/dolos-lib";

const report = await new Dolos().analyzePaths(process.argv.slice(2));
const [closest] = report.allPairs().sort((left, right) => right.similarity - left.similarity);
console.log(JSON.stringify([closest.leftFile.path, closest.rightFile.path]));
