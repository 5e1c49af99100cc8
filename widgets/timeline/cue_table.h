#pragma once

#include "core/document/selection.h"

#include <QAbstractTableModel>

namespace kamuro {

/// The cues of the show as rows that can be sorted and edited.
class CueTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Time, Effect, Place, Angle, Height, Ignition, Address, Original, Columns };

    CueTable(Selection& selection, QObject* parent) : QAbstractTableModel(parent), m_selection(selection) {}

    /// Reloads the rows from the show. Until then, the table shows the previous state.
    void refresh();
    CueId cueAt(int row) const { return m_rows.at(row)->id(); }
    /// Whether any cue comes from a cue sheet.
    bool hasImports() const;
    /// What a cell of this column can be set to; empty where it is typed.
    QStringList choices(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Columns; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    /// Whether the column holds text from a cue sheet.
    static bool isImported(int column) { return column == Address || column == Original; }
    QString textOf(const Cue& cue, int column) const;
    QString textOf(const Shot& shot, int column) const;
    QString textOf(const Block& block, int column) const;
    QIcon iconOf(const Cue& cue) const;
    Result<Cue> edited(Cue cue, int column, const QString& text) const;
    void rebuild();

    Selection& m_selection;
    Show m_show;
    mutable CueResolver m_resolver;
    QList<const Cue*> m_rows; ///< Those of `m_show`.
    int m_sortColumn = Time;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace kamuro
