/** What nearly every command loads. The installer makes one piece of it. @module */
import "../../cli/commands/solve/command.ts";
