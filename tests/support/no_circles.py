"""A contract for import-linter: no module imports itself by way of others, even for types."""

from importlinter import Contract, ContractCheck, fields, output


class NoCircles(Contract):
    ignore_packages = fields.SetField(subfield=fields.StringField(), required=False)

    def check(self, graph, verbose):
        ignored = tuple(self.ignore_packages or ())
        circles = {
            (module, *way_back)
            for module in graph.modules
            if not module.startswith(ignored)
            for imported in graph.find_modules_directly_imported_by(module)
            if imported != module and (way_back := graph.find_shortest_chain(imported, module))
        }
        return ContractCheck(kept=not circles, metadata={"circles": sorted(circles)})

    def render_broken_contract(self, check):
        for circle in check.metadata["circles"]:
            output.print_error(" -> ".join(circle), bold=False)
