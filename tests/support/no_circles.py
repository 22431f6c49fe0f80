"""A contract for import-linter: no module imports itself by way of others, even for types."""

from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    def check(self, graph, verbose):
        circles = {
            (module, *way_back)
            for module in graph.modules
            for imported in graph.find_modules_directly_imported_by(module)
            if imported != module and (way_back := graph.find_shortest_chain(imported, module))
        }
        return ContractCheck(kept=not circles, metadata={"circles": sorted(circles)})

    def render_broken_contract(self, check):
        for circle in check.metadata["circles"]:
            output.print_error(" -> ".join(circle), bold=False)
