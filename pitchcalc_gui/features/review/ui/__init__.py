"""Review's page, widgets and exports."""
