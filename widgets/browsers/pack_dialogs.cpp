#include "widgets/browsers/pack_dialogs.h"

#include "core/base/tr.h"
#include "core/export/contact_sheet.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/waiting.h"
#include "widgets/fields/options_dialog.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>

namespace kamuro {
namespace {

constexpr auto packAuthorKey = "packs/author";

std::optional<QImage> waitForSheet(QWidget* parent, const QList<PresetRef>& presets)
{
    return waitFor(parent, Tr::tr("Drawing the contact sheet…"), std::bind_front(drawContactSheet, presets));
}

QWidget* makeSheetView(const QImage& sheet, int mostHeight)
{
    constexpr int width = 600;
    QPixmap picture = QPixmap::fromImage(sheet);
    picture.setDevicePixelRatio(std::max(1.5, 1.0 * sheet.width() / width));
    auto* label = new QLabel;
    label->setObjectName("contactSheet");
    label->setPixmap(picture);
    auto* view = new QScrollArea;
    view->setAccessibleName(Tr::tr("Contact sheet"));
    view->setWidget(label);
    view->setAlignment(Qt::AlignCenter);
    view->setFixedSize(width + 12, std::min(label->height(), mostHeight));
    return view;
}

} // namespace

std::optional<Pack> askPack(QWidget* parent, const QList<PresetRef>& presets)
{
    const std::optional<QImage> sheet = waitForSheet(parent, presets);
    if (!sheet)
        return {};
    Pack pack{
        Tr::tr("My pack"), QSettings().value(packAuthorKey).toString(), {}, encodedContactSheet(*sheet)};
    OptionsDialog dialog(
        parent, Tr::tr("Export"),
        Tr::tr("%n preset(s) go into one file, with this contact sheet. Ctrl and a click selects more.",
               nullptr, static_cast<int>(presets.size())),
        packFields(), pack);
    dialog.setPreview(makeSheetView(*sheet, 260));
    QObject::connect(&dialog, &OptionsDialog::edited, &dialog, [&] {
        const bool isNamed = !pack.name.trimmed().isEmpty();
        dialog.setVerdict(isNamed ? QString() : Tr::tr("A pack needs a name."), isNamed);
    });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(packAuthorKey, pack.author);
    return pack;
}

QList<PresetRef> askWhichToImport(QWidget* parent, const Pack& pack, const QList<PresetRef>& presets)
{
    std::optional<QImage> sheet = contactSheetOf(pack);
    if (sheet->isNull())
        sheet = waitForSheet(parent, presets);
    if (!sheet)
        return {};
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Import a pack"));
    QLabel* title = makeLabel(
        pack.author.isEmpty() ? pack.name : Tr::tr("%1, by %2").arg(pack.name, pack.author), "heading");
    title->setObjectName("packTitle");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* notes = new QPlainTextEdit(pack.notes);
    notes->setAccessibleName(Tr::tr("Notes"));
    notes->setReadOnly(true);
    notes->setFixedHeight(3 * notes->fontMetrics().lineSpacing() + 14);
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Presets"));
    list->setFixedWidth(30 * theme::letterWidth(list->font()));
    list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    for (const PresetRef& preset : presets)
        (new QListWidgetItem(shownName(preset->name), list))->setCheckState(Qt::Checked);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* grid = new QGridLayout(&dialog);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(makeSheetView(*sheet, 340), 1, 0);
    grid->addWidget(list, 1, 1);
    grid->addWidget(notes, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    notes->setVisible(!pack.notes.isEmpty());

    QList<PresetRef> chosen;
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    for (int row = 0; isAccepted && row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            chosen.append(presets[row]);
    }
    return chosen;
}

} // namespace kamuro
