#include "widgets/dialogs/cue_search.h"

#include "core/base/tr.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace kamuro {
namespace {

QListWidget* makeValueList(Trait trait, const Schedule& schedule)
{
    auto* list = new QListWidget;
    list->setSelectionMode(QAbstractItemView::MultiSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setUniformItemSizes(true);
    for (const CueGroup& group : groupsBy(trait, schedule)) {
        auto* item =
            new QListWidgetItem(group.color ? theme::dot(group.color->color()) : QIcon(),
                                Tr::tr("%1 (%2)").arg(group.name, QString::number(group.fired)), list);
        item->setData(Qt::UserRole, group.name);
    }
    return list;
}

} // namespace

std::optional<CueQuery> askCueQuery(QWidget* parent, const Schedule& schedule)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Select by"));
    auto* words = new QLineEdit;
    words->setAccessibleName(dialog.windowTitle());
    words->setPlaceholderText(Tr::tr("Type words, such as: gold 150 -left"));
    words->setFont(theme::scaled(dialog.font(), 1.2));
    QLabel* count = makeLabel();
    count->setObjectName("matches");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* select = buttons->addButton(Tr::tr("Select"), QDialogButtonBox::AcceptRole);
    select->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    CueQuery query;
    const auto recount = [&] {
        query.words = words->text();
        const int fired = cuesMatching(query, schedule).fired;
        count->setText(Tr::tr("%n matching cue(s)", nullptr, fired));
        select->setEnabled(fired > 0);
    };
    QObject::connect(words, &QLineEdit::textChanged, &dialog, recount);
    auto* grid = new QGridLayout(&dialog);
    grid->addWidget(words, 0, 0, 1, 4);
    int column = 0;
    for (const auto& [trait, title] : {std::pair(Trait::Preset, Tr::tr("Preset")),
                                       {Trait::Color, Tr::tr("Colour")},
                                       {Trait::Caliber, Tr::tr("Calibre")},
                                       {Trait::Position, Tr::tr("Position")}}) {
        QListWidget* list = makeValueList(trait, schedule);
        list->setAccessibleName(title);
        QObject::connect(list, &QListWidget::itemSelectionChanged, &dialog, [&, list, own = trait] {
            query.values.remove(own);
            for (const QListWidgetItem* item : list->selectedItems())
                query.values[own].insert(item->data(Qt::UserRole).toString());
            recount();
        });
        grid->addWidget(makeLabel(title, "heading"), 1, column);
        grid->addWidget(list, 2, column);
        grid->setColumnStretch(column++, trait == Trait::Preset ? 5 : 3);
    }
    grid->addWidget(count, 3, 0, 1, 2);
    grid->addWidget(buttons, 3, 2, 1, 2);
    dialog.resize(760, 420);
    recount();
    return dialog.exec() == QDialog::Accepted ? std::optional(query) : std::nullopt;
}

} // namespace kamuro
